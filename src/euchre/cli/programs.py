"""Another program that speaks the bot protocol, as a player."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self, cast

from euchre.formats.protocol import LONGEST_REQUEST, request_for
from euchre.game.actions import Action
from euchre.game.errors import EuchreError, quoted
from euchre.game.view import View


class ProgramError(EuchreError):
    """A program that did not start, did not answer, or answered wrongly."""


class Program:
    """Runs until the `with` block ends."""

    def __init__(self, command: str, patience: float) -> None:
        self._name = f"`{command}`"
        self._patience = patience
        try:
            if not command.strip():
                raise ValueError("the command is empty")
            # Windows splits a command line itself, and there a backslash is part of a path.
            words = command if sys.platform == "win32" else shlex.split(command)
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise ProgramError(f"cannot start {self._name}: {error}") from None
        self._input = cast("IO[bytes]", self._process.stdin)
        # A thread reads, because a pipe cannot be read with a time limit on every system.
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            _end_with_children(self._process.pid)
        with suppress(OSError):
            self._input.close()
        self._process.kill()
        self._process.wait()

    def choose(self, view: View) -> Action:
        """The program is not asked when only one action is legal."""
        legal = view.legal
        if len(legal) == 1:
            return legal[0]
        request = json.dumps(request_for(view))
        reply = self._ask(request)
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            return {str(action): action for action in legal}[json.loads(reply)["action"]]
        text = quoted(reply) if len(reply) > len(request) else repr(reply)
        raise ProgramError(f"{self._name} answered {text}, not a legal action, to {request}")

    def _ask(self, request: str) -> str:
        with suppress(OSError):  # If it has ended, the reader says so.
            self._input.write(request.encode() + b"\n")
            self._input.flush()
        try:
            reply = self._replies.get(timeout=self._patience)
        except Empty:
            silence = f"gave no answer in {self._patience:g} seconds"
            raise ProgramError(f"{self._name} {silence} to {request}") from None
        if not reply:
            raise ProgramError(f"{self._name} ended without an answer to {request}")
        return reply.decode(errors="replace").strip()

    def _listen(self) -> None:
        with cast("IO[bytes]", self._process.stdout) as output:
            while line := output.readline(LONGEST_REQUEST):
                self._replies.put(line)
        self._replies.put(b"")


def _end_with_children(process: int) -> None:
    """A bot is often started by a wrapper, such as a shell script, that would leave it running."""
    if sys.platform == "win32":
        subprocess.run(
            ["taskkill", "/F", "/T", "/PID", str(process)], capture_output=True, check=False
        )
    else:
        os.killpg(process, signal.SIGKILL)
