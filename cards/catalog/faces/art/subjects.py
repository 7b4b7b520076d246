"""From a card's name, faction and type to what its picture shows."""

# English: these words are looked for in cards' English names.

import hashlib
import re
from typing import NamedTuple

_SHIPS = {
    "light": "skiff scout fighter interceptor dart runner cutter courier picket drone probe moth wasp "
    "dinghy gunboat corvette yacht sloop raider taxi manta mantis beetle hornet",
    "heavy": "frigate cruiser dreadnought destroyer carrier flagship battle titan leviathan whale "
    "galleon cathedral ark warship gunship serpent eel wyrm behemoth",
    "cargo": "barge freighter hauler tanker tug tender trader convoy transport lighter merchant miner jelly "
    "ferry liner trawler caravan medusa squid spore",
}
_STRUCTURES = {
    "wheel": "station dock port ring hub yard market bazaar exchange habitat",
    "citadel": "citadel fort tower spire bastion keep command temple vault bunker haven archive",
    "battery": "battery cannon gun turret launcher artillery silo catapult",
    "refinery": "refinery depot foundry forge plant reactor mine factory derrick rig pump",
    "relay": "relay array beacon antenna radar satellite observatory listening buoy",
    "gate": "gate portal lens conduit",
}
_EVENTS = {
    "beam": "beam lance laser ray shot strike snipe",
    "barrage": "barrage salvo volley bombard broadside fire rain missile ambush",
    "explosion": "blast nova bomb detonat scuttle sabotage destruct charge burst",
    "jump": "jump warp rush raid scramble reinforce launch rally retreat evasive",
    "treasure": "loot plunder cache salvage harvest windfall supply bounty bribe fund reserve",
    "mending": "repair mend patch refit weld heal regrow overhaul",
    "shield": "shield deflect block brace barrier armour shell screen",
    "signal": "signal scan jam pulse echo survey recon order decoy",
    "storm": "storm surge shock overload static arc feedback",
    "rift": "rift vortex void gravity wormhole time phase singularity",
}
_MOTIFS = {"ship": _SHIPS, "structure": _STRUCTURES, "action": _EVENTS, "reaction": _EVENTS}
_MOTIFS["add-on"] = _EVENTS
_UNPROMPTED = {
    "action": ["beam", "barrage", "explosion", "jump", "treasure", "rift", "storm", "signal"],
    "add-on": ["shield", "mending", "beam", "signal"],
    "reaction": ["shield", "shield", "shield", "signal", "signal", "storm", "rift"],
}


class Subject(NamedTuple):
    """All that a picture depends on. The name cannot be read back from it."""

    faction: str
    motif: str
    seed: str

    def __str__(self) -> str:
        return "-".join(self)


BACK = Subject("neutral", "back", "0")


def subject_of(name: str, faction: str, card_type: str) -> Subject:
    seed = hashlib.sha256(f"{faction}:{card_type}:{name}".encode()).hexdigest()[:10]
    motifs = _MOTIFS[card_type]
    words = re.findall(r"\w+", name.lower())
    named = [
        motif
        for word in words[::-1]
        for motif, hints in motifs.items()
        if word.startswith(tuple(hints.split()))
    ]
    choices = named[:1] or _UNPROMPTED.get(card_type) or list(motifs)
    return Subject(str(faction), choices[int(seed, 16) % len(choices)], seed)
