"""Download what is still missing of one file, and check it. urllib3's `Retry` decides the waits between tries."""

import hashlib
import math
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

import requests
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError

from voicegame.downloads.catalogue import Source

# It waits 1, 2, 4 ... 32 seconds, and afresh once more of the file has come. The increment skips a first wait of 0.
RETRIES = Retry(total=7, status_forcelist=(408, 429, 500, 502, 503, 504), backoff_factor=0.5).increment()
LONGEST_WAIT_S = 300  # if the server asks for more, the user is told instead
# Seconds to connect, and of silence afterwards: short for a machine that is offline, long for a slow mirror.
TIMEOUTS = (10, 120)
CHUNK_BYTES = 1 << 18
# A stated size may be rounded, but a reply of twice that size is some other file, and may never end.
SIZE_LEEWAY = 2


class TransferError(Exception):
    """The file did not arrive whole. The message is a clause that says why."""


class NoConnection(TransferError):
    """The network is at fault, and not the server or the file."""


def download(source: Source, target: Path, report: Callable[[int], None]) -> None:
    """Make `target` a copy of `source`, telling `report` how many bytes are there. Only a wrong file is thrown away."""
    # What an earlier run left may have been damaged by a power cut, so that gets a second go, from the start.
    for _ in range(2 if target.exists() else 1):
        with target.open("a+b") as file:
            if file.tell() != source.size:
                _receive_with_retries(source, file, report)
            too_large = file.tell() > SIZE_LEEWAY * source.size
            file.seek(0)
            if hashlib.file_digest(file, "sha256").hexdigest() == source.sha256:
                return
        target.unlink()
    if too_large:
        raise TransferError("the server sent a far larger file than the one expected")
    raise TransferError(f"{target.name} arrived corrupt (its checksum is wrong)")


def _receive_with_retries(source: Source, file: BinaryIO, report: Callable[[int], None]) -> None:
    host, retries, first = urlsplit(source.url).hostname, RETRIES, True
    while True:
        before, response = file.tell(), None
        try:
            return _receive_rest(source, file, report)
        except requests.HTTPError as error:
            assert error.response is not None
            response = error.response.raw
            failure = TransferError(f"{host} refused it ({str(error).partition(' for url')[0]})")
            if not retries.is_retry("GET", response.status):
                raise failure from error
        except requests.RequestException as error:
            if first and any(isinstance(cause, MaxRetryError) for cause in error.args):  # offline: say so at once
                raise NoConnection(f"{host} can't be reached ({type(error).__name__})") from error
            failure = NoConnection(f"the connection to {host} was cut off")
        try:
            retries, first = (RETRIES if file.tell() > before else retries).increment(), False
            if response and (asked := retries.get_retry_after(response) or 0) > LONGEST_WAIT_S:
                raise TransferError(f"{host} is busy, and asks you to wait {math.ceil(asked / 60)} minutes")
            retries.sleep(response)
        except InvalidHeader:  # a Retry-After that is neither seconds nor a date
            retries.sleep()
        except MaxRetryError:
            raise failure from None


def _receive_rest(source: Source, file: BinaryIO, report: Callable[[int], None]) -> None:
    headers = {"Range": f"bytes={file.tell()}-", "Accept-Encoding": "identity"} if file.tell() else {}
    with requests.get(source.url, headers=headers, stream=True, timeout=TIMEOUTS) as response:
        if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # nothing is missing
        response.raise_for_status()
        # A server that ignores Range sends everything again. So does a sign-in page, which must cost nothing.
        known = 0 if response.status_code == HTTPStatus.PARTIAL_CONTENT else file.tell()
        for chunk in response.iter_content(CHUNK_BYTES):
            file.write(chunk[known:])
            known = max(known - len(chunk), 0)
            if file.tell() > SIZE_LEEWAY * source.size:
                return
            report(min(file.tell(), source.size))
        if known:
            raise TransferError("the server sent a far smaller file than the one expected")
