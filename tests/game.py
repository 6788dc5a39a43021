"""The real `voicegame` command in a process of its own."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from queue import Empty, SimpleQueue

COMMAND = [sys.executable, "-m", "voicegame"]
PATIENCE = 120  # seconds; a loaded machine may need them


def run(*arguments, lines=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=5 * PATIENCE, **options)
    assert "Traceback" not in done.stderr
    return done


def typed(*arguments, lines=(), **options):
    """The opening JSON line, and one for each typed line."""
    done = run("play", "--typed", "--json", *arguments, lines=lines, **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n")[:-1]]


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return [*children, *(each for child in children for each in descendants(child))]


def is_running(pid):
    try:
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


class Game:
    """`voicegame play --json`, running. As `plain_text` it asks its set-up questions, and a line has only "say"."""

    def __init__(self, *arguments, env=None, prefix=(), plain_text=False):
        command = [*prefix, *COMMAND, "play", *([] if plain_text else ["--json"]), *map(str, arguments)]
        self._parse = (lambda line: {"say": line.strip()}) if plain_text else json.loads
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, env=env or os.environ, encoding="utf-8", **pipes)
        self.lines, self._unread = [], SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        assert "Traceback" not in self.process.stderr.read()

    def reply(self, seconds=PATIENCE):
        """The next line, or None if none comes."""
        try:
            return self._unread.get(timeout=seconds)
        except Empty:
            return None

    def until(self, text):
        while (line := self.reply()) and text not in line["say"]:
            pass
        assert line, f"{text!r} never came: {[each['say'] for each in self.lines]}"
        return line

    def type(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def _read(self):
        for line in self.process.stdout:
            if line.endswith("\n"):
                self.lines.append(self._parse(line))
                self._unread.put(self.lines[-1])
