"""The bars above and below the highlights, with how far they have got and who is doing what."""

from direct.showbase.ShowBase import ShowBase

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.ui.ceremony.captions import Letterbox, deed_caption
from racer.ui.kit.page import Page
from racer.view import style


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
        deed_caption(words, who, self._letterbox.new_caption())

    def update(self, dt: float) -> None:
        super().update(dt)
        self._letterbox.update(dt)
        self._heading.node.set_z(self._base.render2d, 0.915)

    def destroy(self) -> None:
        self._letterbox.destroy()
        super().destroy()
