# Add to .gitlab-ci.yml. Then set the CI/CD variable ADHERENCE_SOURCE to the git URL of
# coaching-adherence, with the revision that your hooks are pinned to: URL@REVISION.
# The log names files and faults in plans, and no signal or verdict.
adherence:
  image: python:3.12
  script:
    - pip install "git+${ADHERENCE_SOURCE:?Set the CI/CD variable ADHERENCE_SOURCE}"
    - adherence-hook check
