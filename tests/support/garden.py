"""A garden on disk, and the real command run in it."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import yaml

from adherence.cli.main import main

PLAN = "notes/sante.md"
SIX_PILLARS = yaml.safe_load("""
- {pillar: Cardio, signal_category: sports, match_activity: [bellicon, marche, vélo, natation],
   frequency: 3/week, duration_min: 30}
- {pillar: Résistance, signal_category: sports, match_activity: [élastiques, musculation],
   frequency: 2/week, duration_min: 20}
- {pillar: Respiration, signal_category: breathing, frequency: 2/day, duration_min: 5}
- {pillar: Suppléments, signal_category: supplements, frequency: 1/day}
- {pillar: Alcool, signal_category: alcohol, max_per_day: 1}
- {pillar: Méditation, signal_category: meditation, frequency: 1/day}
""")


def cases(name):
    """The parsed content of tests/cases/NAME.yaml."""
    return yaml.safe_load((Path(__file__).parents[1] / "cases" / f"{name}.yaml").read_bytes())


def note(**frontmatter):
    return f"---\n{yaml.safe_dump(frontmatter, allow_unicode=True, sort_keys=False)}---\n\nProse.\n"


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


class TestGarden:
    __test__ = False

    def __init__(self, root):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def append(self, path, text):
        self.write(path, self.read(path) + text)

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new, 1))

    def plan(self, metrics=SIX_PILLARS, path=PLAN, **frontmatter):
        self.write(path, note(tags=["coaching"], **frontmatter, coaching_metrics=metrics))

    def state(self, facts=(), **more):
        self.write("notes/etat.md", note(athlete_state={"facts": list(facts), **more}))

    def settings(self, text):
        self.write("adherence.toml", text)

    def signals(self, signals, path="signals/log.jsonl"):
        self.write(path, "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in signals))

    def lay_out(self, case):
        """Write the garden that an entry of tests/cases/ describes."""
        self.settings(case.get("settings", ""))
        self.plan(case["metrics"], **case.get("plan", {}))
        self.signals(case.get("signals", []))
        if "facts" in case:
            self.state(case["facts"])
        if "coverage" in case:
            self.write("signals/coverage.json", json.dumps(case["coverage"]))

    @staticmethod
    def fiche_path(day):
        return f"fiches/coaching-adherence-{day}.md"

    def fiche(self, day):
        return self.read(self.fiche_path(day))

    def snapshot(self, folder="fiches"):
        """Each file's bytes, by its path under `folder`."""
        start = self.root / folder
        files = (file for file in start.rglob("*") if file.is_file() and ".git" not in file.parts)
        return {file.relative_to(start).as_posix(): file.read_bytes() for file in sorted(files)}

    def run(self, *arguments, code=0):
        """The command, in this process, for speed. `code=None` accepts any exit code."""
        out, err = io.StringIO(), io.StringIO()
        argv = ["adherence", "-C", str(self.root), *map(str, arguments)]
        with patch.object(sys, "argv", argv), redirect_stdout(out), redirect_stderr(err):
            try:
                main()
            except SystemExit as stop:
                result = Result(stop.code, out.getvalue(), err.getvalue())
        return _checked(result, code)

    def spawn(self, *command, code=0, **options):
        """Any program, in its own process, from the garden's root."""
        done = subprocess.run(
            list(map(str, command)), cwd=self.root, capture_output=True, encoding="utf-8", **options
        )
        return _checked(Result(done.returncode, done.stdout, done.stderr), code)

    def git(self, *arguments, code=0):
        return self.spawn("git", *arguments, code=code)

    def commit_all(self):
        """Commit everything without hooks, in a repository that is made if need be."""
        self.git("init", "--quiet")
        self.git("add", "--all")
        self.git("commit", "--quiet", "--no-verify", "--allow-empty", "-m", "Save")

    def show(self, day):
        """A day's `presence`, and each pillar's data by its name."""
        data = self.run("show", day, "--format", "json").json
        return {"presence": data["presence"]} | {each["pillar"]: each for each in data["pillars"]}


def _checked(result, code):
    assert "Traceback" not in result.err, result.text
    assert "which is a bug" not in result.err, result.text
    assert code is None or result.code == code, result.text
    return result
