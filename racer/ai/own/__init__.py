"""Drivers that people write themselves, as `racer.drivers` offers them. See docs/write-a-driver.md."""
