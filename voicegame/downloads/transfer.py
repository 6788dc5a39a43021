"""Download one file, and check it."""

import hashlib
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

import requests

from voicegame.downloads.catalogue import Source

# A gigabyte over home Wi-Fi may well be cut off once or twice. Each attempt goes on where the last one stopped.
ATTEMPTS = 3
# Seconds to connect, and of silence afterwards: short for a machine that is offline, long for a slow mirror.
TIMEOUTS = (10, 120)
CHUNK_BYTES = 1 << 18
# A stated size may be rounded, but a reply of twice that size is some other file, and may never end.
SIZE_LEEWAY = 2


class TransferError(Exception):
    """The file did not arrive whole. The message is a clause that says why."""


def download(source: Source, target: Path, report: Callable[[int], None]) -> None:
    """Write `source` to `target`, telling `report` how many of its bytes are there."""
    host = urlsplit(source.url).hostname
    with target.open("w+b") as file:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                _receive_rest(source, file, report)
                break
            except requests.HTTPError as error:
                raise TransferError(f"{host} refused it ({str(error).partition(' for url')[0]})") from error
            except requests.RequestException as error:
                if isinstance(error, requests.ConnectionError) and not file.tell():
                    raise TransferError(f"{host} can't be reached ({type(error).__name__})") from error
                if attempt == ATTEMPTS:
                    raise TransferError(f"the connection to {host} was cut off") from error
        file.seek(0)
        if hashlib.file_digest(file, "sha256").hexdigest() != source.sha256:
            raise TransferError(f"{target.name} arrived corrupt (its checksum is wrong)")


def _receive_rest(source: Source, file: BinaryIO, report: Callable[[int], None]) -> None:
    headers = {"Range": f"bytes={file.tell()}-", "Accept-Encoding": "identity"} if file.tell() else {}
    with requests.get(source.url, headers=headers, stream=True, timeout=TIMEOUTS) as response:
        response.raise_for_status()
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            file.seek(0)
            file.truncate()
        for chunk in response.iter_content(CHUNK_BYTES):
            file.write(chunk)
            if file.tell() > SIZE_LEEWAY * source.size:
                raise TransferError("the server sent a far larger file than the one expected")
            report(min(file.tell(), source.size))
