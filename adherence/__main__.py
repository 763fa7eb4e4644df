"""`python -m adherence`: the command, where no verb means `update`, for nightly pipelines."""

from adherence.cli.main import main

if __name__ == "__main__":
    main(default_verb="update")
