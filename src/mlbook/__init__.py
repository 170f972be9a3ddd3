"""What the chapters of From Argmin to ResNet share.

Names load on first use, so that the command line does not wait for Matplotlib or widgets.
"""

from importlib import import_module
from typing import Any

from mlbook import optional

_HOMES = {
    "answers": ["answer", "check", "solves"],
    "claims": ["claim", "within_noise"],
    "controls": ["Choice", "Slider", "Steps"],
    "explorer": ["sliders"],
    "page": ["say", "sig", "spread", "table"],
    "photos": ["load_photo"],
    "plots": ["BLUE", "GREEN", "GREY", "INK", "ORANGE", "PURPLE", "RED", "SKY", "figure", "show"],
    "shapes": ["arrow", "band"],
    "records": ["recorded"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"mlbook.{module}"), name)
    raise AttributeError(f"module 'mlbook' has no attribute {name!r}")


optional.register()
