"""The bars above and below the highlights, with how far they have got and who is doing what."""

from direct.showbase.ShowBase import ShowBase

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.ui.ceremony.captions import Letterbox
from racer.ui.kit.page import Page
from racer.view import style
from racer.view.crews import make_face

_FACE, _SIZE, _WIDEST = 0.17, 0.078, 2.1


class HighlightsPage(Page):
    def __init__(self, base: ShowBase, controls: str) -> None:
        super().__init__(base, "highlights")
        self._letterbox = Letterbox(base, controls)
        self._heading = style.make_text(self.root, "", 0.06, (0.0, 0.0), style.GOLD, style.CENTRE)

    def show_bars(self, are_shown: bool) -> None:
        for node in (self.root, self._letterbox.root):
            style.show_if(node, are_shown)

    def begin_clip(self, number: int, clips: int) -> None:
        self._heading.set(tr("Highlights: {number} of {count}", number=number, count=clips))
        self._letterbox.new_caption()

    def tell(self, words: str, who: Entrant) -> None:
        caption = self._letterbox.new_caption()
        backing, middle = caption.attach_new_node("backing"), _FACE / 2
        at = _FACE + 0.03, middle - _SIZE * style.CAP_MIDDLE
        text = style.make_text(caption, words, _SIZE, at, style.CREAM, outlined=False, max_width=_WIDEST)
        width = text.width + _FACE + 0.08
        style.make_panel(backing, width - 0.04, 0.13, (width / 2 + 0.02, middle), alpha=0.88, radius=0.065)
        make_face(caption, who, _FACE, (middle, middle))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._letterbox.update(dt)
        self._heading.node.set_z(self._base.render2d, 0.915)

    def destroy(self) -> None:
        self._letterbox.destroy()
        super().destroy()
