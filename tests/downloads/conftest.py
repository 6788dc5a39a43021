"""A model server on loopback, and an empty models folder."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from voicegame.downloads.catalogue import MODELS, Model, Source


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if server.resumes else 0
        server.starts.append(start)
        if server.status != 200:
            self.send_error(server.status)
            return
        body = server.files[self.path[1:]][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        try:
            self.wfile.write(body[: server.cuts.pop(0)] if server.cuts else body)
        except ConnectionError:
            return

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    status = 200
    resumes = True

    def __init__(self, monkeypatch):
        super().__init__(("127.0.0.1", 0), Handler)
        self.monkeypatch = monkeypatch
        self.files = {}
        self.cuts = []  # after how many bytes each of the next replies breaks off
        self.starts = []  # the first byte of each reply so far

    def offer(self, name, files, kind="plain"):
        self.files.update(files)
        sources = {
            file: Source(f"http://127.0.0.1:{self.server_port}/{file}", len(data), hashlib.sha256(data).hexdigest())
            for file, data in files.items()
        }
        self.monkeypatch.setitem(MODELS, name, Model(name, "a test", kind, sources))


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server(monkeypatch) as server:
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"
