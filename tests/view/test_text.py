import pytest
from panda3d.core import NodePath

from racer.view import style


def face_of(name):
    text = style.make_text(NodePath(), name, 0.06, outlined=False)
    return text.node.get_child(0).node()


@pytest.mark.parametrize("name", ["Côte d'Azur", "Łódź", "Дорога", "Ελλάδα"])
def test_every_letter_of_a_european_name_has_a_glyph(name):
    face = face_of(name)
    assert face.get_wtext() == name
    assert all(face.has_exact_character(letter) for letter in name)


def test_control_characters_are_not_taken_as_markup():
    assert face_of("a\x01red\x01b\x02\x05c\x1b").get_wtext() == "a red b  c "
