"""Writes out the `__init__` of each plain dataclass, for mypyc's eyes only.

mypyc leaves a dataclass's own `__init__` to the interpreter, where making the small objects of each tick
would take a tenth of it. Each is written on the blank line after its class, so tracebacks keep their lines.
"""

import ast

_PLAIN = ("dataclass", "dataclass(slots=True)")


def with_initialisers(source: str) -> str:
    lines = source.split("\n")
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and node.end_lineno and not lines[node.end_lineno]:
            lines[node.end_lineno] = _initialiser(node)
    return "\n".join(lines)


def _initialiser(node: ast.ClassDef) -> str:
    """Nothing, for a class whose `__init__` does more than store its arguments."""
    fields = [it for it in node.body if isinstance(it, ast.AnnAssign)]
    methods = {it.name for it in node.body if isinstance(it, ast.FunctionDef)}
    is_plain = (
        len(node.decorator_list) == 1
        and ast.unparse(node.decorator_list[0]) in _PLAIN
        and not (node.bases or methods & {"__init__", "__post_init__"})
        and all(_is_plain_field(it) for it in fields)
    )
    if not (is_plain and fields):
        return ""
    stores = "; ".join(f"self.{name} = {name}" for name in (ast.unparse(it.target) for it in fields))
    return f"    def __init__(self, {', '.join(map(ast.unparse, fields))}) -> None: {stores}"


def _is_plain_field(field: ast.AnnAssign) -> bool:
    annotation = ast.unparse(field.annotation)
    is_special = any(word in annotation for word in ("ClassVar", "InitVar", "KW_ONLY"))
    return not is_special and not isinstance(field.value, ast.Call)
