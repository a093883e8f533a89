"""The drivers of docs/write-a-driver.md, as it prints them."""

import re

from racer.files import install_folder


def save_the_drivers(folder):
    page = (install_folder() / "docs" / "write-a-driver.md").read_text(encoding="utf-8")
    listings = dict(re.findall(r"Save this as `(\w+)\.py`.\n\n```python\n(.*?)```", page, re.DOTALL))
    for name, code in listings.items():
        (folder / f"{name}.py").write_text(code)
    return {name: folder / f"{name}.py" for name in listings}
