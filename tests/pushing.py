"""A stand-in for a browser's push service, on loopback. It plays the browser's part too."""

import base64
import json
import os
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from serving import PATIENCE

http_ece = pytest.importorskip("http_ece", reason="Turn alerts need the push extra.")
from cryptography.hazmat.primitives import hashes, serialization  # noqa: E402
from cryptography.hazmat.primitives.asymmetric import ec, utils  # noqa: E402


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def signed_claims(authorization):
    """The claims of a VAPID header, with the key whose signature they prove to have."""
    parts = dict(each.split("=") for each in authorization.removeprefix("vapid ").split(","))
    signed, _, signature = parts["t"].rpartition(".")
    halves = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(parts["k"]))
    key.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(decoded(signed.split(".")[1])) | {"key": parts["k"]}


class PushService(ThreadingHTTPServer):
    """Each subscription has a name, and is answered with a status, or else with "hang"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Post)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.browsers, self.posts, self.stopping = {}, queue.Queue(), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def subscription(self, name, answer=201):
        key, auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.browsers[name] = key, auth, answer
        point = key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        return {"endpoint": f"{self.url}/{name}", "p256dh": encoded(point), "auth": encoded(auth)}

    def next_post(self):
        return self.posts.get(timeout=PATIENCE)


class _Post(BaseHTTPRequestHandler):
    def do_POST(self):
        name = self.path[1:]
        key, auth, answer = self.server.browsers[name]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        text = http_ece.decrypt(
            body, private_key=key, auth_secret=auth, version=self.headers["Content-Encoding"]
        )
        claims = signed_claims(self.headers["Authorization"])
        headers = {key.lower(): self.headers[key] for key in ("TTL", "Urgency", "Authorization")}
        self.server.posts.put({"to": name, "message": json.loads(text), **headers, **claims})
        if answer == "hang":
            self.server.stopping.wait()
            return
        self.send_response(answer)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
