"""Reading standard input without stalling the other threads."""

import os


def take_over(descriptor: int) -> int:
    """Return a descriptor of the caller's own. Unless it is a terminal, the one given is left at an empty pipe.

    On Windows, loading numpy looks at standard input, and so waits for as long as another thread is reading that pipe
    (numpy issue 24290).
    """
    own = os.dup(descriptor)
    if not os.isatty(descriptor):
        empty, other_end = os.pipe()  # not the null device, which Windows takes for a terminal
        os.dup2(empty, descriptor)
        os.close(empty)
        os.close(other_end)
    return own
