"""A stand-in for the official site on loopback, which serves the invented cards in data/official/."""

import json
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Event, Thread
from urllib.parse import unquote
from zlib import crc32

from PIL import Image, ImageDraw

SAMPLES = Path(__file__).parent / "data" / "official"
LIVE_SITE = "https://futureinvaders.com"
CONVOY = "bcbbf58b-8e3b-11ef-9c11-02420a000001"
POOL = "00000000-0000-4000-8000-000000000150"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


class OfficialSite:
    """`url` is the API's base. Edit `documents`, or set `answers[path]` to one of the functions below."""

    def __init__(self):
        self.documents = _documents()
        self.answers = {}
        self.requests = []
        self.closing = Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/api/"

    def card(self, name):
        return next(card for card in self.documents["cards"]["cards"] if card["name"]["en"] == name)

    def answer_for(self, path):
        if path in self.answers:
            return self.answers[path]
        if path.startswith("/img/"):
            return body(face(path), "image/png")
        if path == "/404":
            return body("<html>Nothing is here.</html>", "text/html")
        route = path.removeprefix("/api/")
        if route in self.documents:
            text = json.dumps(self.documents[route], ensure_ascii=False, indent=4)
            return body(text.replace(LIVE_SITE, self.origin))
        return status(404) if route.startswith(("card/", "arsenal/")) else redirect(f"{self.origin}/404")

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(self.path)
        self.server.site.requests.append(path)
        with suppress(ConnectionError):
            self.server.site.answer_for(path)(self)

    def reply(self, code, content=b"", **headers):
        self.send_response(code)
        for name, value in ({"Content_Length": len(content)} | headers).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


def body(content, content_type="application/json; charset=UTF-8"):
    content = content.encode() if isinstance(content, str) else content
    return lambda request: request.reply(200, content, Content_Type=content_type)


def status(code):
    return lambda request: request.reply(code)


def redirect(address):
    return lambda request: request.reply(302, Location=address)


def cut_short(request):
    request.reply(200, b'{"cards": [', Content_Length=5000)


def silence(request):
    request.server.site.closing.wait()


def trickle(request):
    request.reply(200, Content_Length=10**6)
    while not request.server.site.closing.wait(0.01):
        request.wfile.write(b" ")


@cache
def face(path):
    """A whole card face in PNG, different for each path."""
    image = Image.new("RGB", (126, 176), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 125, 175), outline="black", width=4)
    draw.rectangle((10, 26, 115, 92), fill=f"hsl({crc32(path.encode()) % 360}, 55%, 45%)")
    draw.text((10, 9), Path(path).stem.removeprefix("sample_"), fill="black")
    draw.text((10, 100), f"Sample face ({Path(path).parent.name})", fill="black")
    encoded = BytesIO()
    image.save(encoded, "PNG")
    return encoded.getvalue()


def _documents():
    documents = {name: sample(name) for name in ("cards", "arsenals", "rulings")}
    documents[f"arsenal/{CONVOY}"] = sample("arsenal")
    pool = {"uuid": POOL, "name": {"en": "Architect 150", "fr": "Architecte 150"}}
    documents["arsenals"]["arsenals"].append(pool)
    playable = [card["uuid"] for card in documents["cards"]["cards"] if card["type"]]
    # Repeats stand for copies, which the API allows.
    cards = [{"uuid": playable[n % len(playable)], "amount": {"main": 1, "reserves": 0}} for n in range(150)]
    documents[f"arsenal/{POOL}"] = {"arsenal": pool | {"cards": cards}}
    documents["rules"] = {"cards": [_rules_card(1, "Sample setup"), _rules_card(2, "Sample turn")]}
    documents["reminders"] = {"cards": [_rules_card(3, "Sample reminder")]}
    return documents


def _rules_card(number, name):
    return {
        "uuid": f"00000000-0000-4000-8000-{number:012}",
        "name": {"en": name, "fr": f"Règle fictive {number}"},
        "body": {"en": "Read this <b>before</b> you deploy a [S].", "fr": ""},
        "release": [],
        "images": {"en": {"path": f"{LIVE_SITE}/img/cards/en/sample_rules{number}.png"}},
    }
