"""One style for every figure, and one way to show it with a caption and alt text."""

import base64
import io
from typing import Any

import matplotlib.style
from IPython.display import Image, display
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image as Pillow

from mlbook.files import PACKAGE
from mlbook.page import building, emit, say

matplotlib.style.use(PACKAGE / "book.mplstyle")
BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY = (f"C{index}" for index in range(7))
INK = "#1f2933"
PAGE_WIDTH = 640


def figure(rows: int = 1, columns: int = 1, height: float = 3.6, **options: Any) -> Any:
    """A figure as wide as the page, and its axes. `options` are those of `Figure.subplots`."""
    fig = Figure()
    fig.set_figheight(height)
    FigureCanvasAgg(fig)
    return fig, fig.subplots(rows, columns, **options)


def encode(fig: Any, kind: str, **options: Any) -> bytes:
    """What is on the figure's canvas now, as an image file."""
    pixels = fig.canvas.buffer_rgba()
    size = pixels.shape[1], pixels.shape[0]
    file = io.BytesIO()
    Pillow.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, 1).convert("RGB").save(
        file, kind, **options
    )
    return file.getvalue()


def emit_figure(fig: Any, caption: str, alt: str, **more: Any) -> None:
    """Leave what is on the figure's canvas for the site."""
    png = base64.b64encode(encode(fig, "png")).decode()
    emit("figure", png=png, size=fig.canvas.get_width_height(), caption=caption, alt=alt, **more)


def show(fig: Figure, caption: str, *, alt: str) -> None:
    """Show a figure. The caption (Markdown) states the finding; `alt` says what is drawn."""
    fig.canvas.draw()
    if building():
        emit_figure(fig, caption, alt)
    else:
        # Colab's IPython 7 has no `alt` argument.
        display(Image(encode(fig, "png"), width=PAGE_WIDTH, metadata={"alt": alt}))
        say(caption)
