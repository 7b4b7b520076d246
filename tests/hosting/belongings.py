"""One of everything that a user can own, made through the site's pages."""

from io import BytesIO

from PIL import Image

MARKUP = "\"'><img src=x>"
SECRET = "Zugzwang"
"""In the name and notes of the private arsenal, and nowhere else."""


def furnish(post, finish_jobs):
    """`post(path, fields)` sends a form, and gives the path that it led to. Gives the path of each thing."""
    art = BytesIO()
    art.name = "art.png"
    Image.new("RGB", (90, 60), "teal").save(art)
    art.seek(0)
    post("/account/", {"nickname": MARKUP})
    release = post("/cards/releases/", {"name": f"Homebrew {MARKUP}"})
    card = {
        "type": "ship",
        "faction": "terran",
        "rarity": "standard",
        "income": "T",
        "weapons": 2,
        "durability": 6,
    }
    post(f"{release}new/", card | {"name": f"=Skiff {MARKUP}", "text": f"Slow\n{MARKUP}", "art": art})

    arsenal = post("/arsenals/starter-terran/copy/", {})
    slug = arsenal.split("/")[2]
    post(f"{arsenal}details/", {"name": f"{SECRET} {MARKUP}"})
    post(f"{arsenal}notes/", {"notes": f"{SECRET} {MARKUP}"})
    post(f"{arsenal}quick-add/", {"typed": f"2 =Skiff {MARKUP}"})

    layout = {"paper": "a4", "spacing": "edge", "marks": "corners", "backs": "none"}
    order = layout | {"amount": "listed", "output": "pdf", "style": "ink", "language": "en"}
    things = {
        "release": release,
        "arsenal": arsenal,
        "report": post(f"/playtests/new/?arsenal={slug}", {"games": 4, "bot": "greedy", "seed": 1}),
        "print": post("/print/start/", order | {"arsenal": slug}),
        "draft": post("/drafts/practice/", {}),
        "game": post("/play/new/", {"mode": "goldfish", "arsenal": slug}),
        "runestones game": post("/runestones/", {"players": 2}),
        "runestones simulation": post("/runestones/simulations/", {"players": 2, "games": 2}),
    }
    finish_jobs()
    return things
