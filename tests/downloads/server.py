"""A model server on loopback, which can drop connections and throttle."""

import hashlib
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voicegame.downloads import transfer
from voicegame.downloads.catalogue import MODELS, Model, Source


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if server.resumes else 0
        server.starts.append(start)
        server.times.append(time.time())
        server.open.wait()
        status, retry_after = server.refusals.pop(0) if server.refusals else (server.status, None)
        if status is None:
            return
        if start >= len(server.files[self.path[1:]]):
            status = 416
        if status != 200:
            self.send_response(status)
            if retry_after:
                self.send_header("Retry-After", retry_after)
            self.end_headers()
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
        self.open = threading.Event()  # replies wait for it
        self.open.set()
        self.times = []  # when each request came
        self.refusals = []  # the status and Retry-After of each of the next replies; None hangs up

    def offer(self, name, files, kind="plain"):
        self.files.update(files)
        sources = {
            file: Source(f"http://127.0.0.1:{self.server_port}/{file}", len(data), hashlib.sha256(data).hexdigest())
            for file, data in files.items()
        }
        self.monkeypatch.setitem(MODELS, name, Model(name, "a test", kind, sources))


@contextmanager
def serving(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(transfer, "RETRIES", transfer.RETRIES.new(backoff_factor=0.001))
    with Server(monkeypatch) as server:
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield server
        finally:
            server.open.set()
            server.shutdown()
