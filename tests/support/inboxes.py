"""A mail server and a chat service's webhook, both on loopback."""

import json
import socket
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller

SECRET = "hush0hush1hush2"


class Mailbox:
    def __init__(self, port):
        self.port = port
        self.url = f"mailto://127.0.0.1:{port}?from=club@example.org&bcc=admin@example.org"
        self.received = []  # of (recipients, message)

    async def handle_DATA(self, server, session, envelope):
        self.received.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"


@contextmanager
def mailbox():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        box = Mailbox(probe.getsockname()[1])
    server = Controller(box, hostname="127.0.0.1", port=box.port, server_hostname="localhost", ready_timeout=30)
    server.start()
    try:
        yield box
    finally:
        server.stop()


class Channel(ThreadingHTTPServer):
    """It answers with `status`, and only while `answering` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Webhook)
        self.url = f"json://127.0.0.1:{self.server_port}/{SECRET}"
        self.status = 200
        self.calls = 0
        self.received = []
        self.answering = threading.Event()
        self.answering.set()


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        channel = self.server
        posted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        channel.calls += 1
        channel.answering.wait()
        if channel.status == 200:
            channel.received.append(f"{posted['title']}\n{posted['message']}")
        self.send_response(channel.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(self.path.encode())  # as real services do, it quotes the address in its reply

    def log_message(self, *_):
        pass


@contextmanager
def channel():
    with Channel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.answering.set()
            server.shutdown()
