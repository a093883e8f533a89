"""Datagrams: joining, and a link that tags them, drops repeats, and resends what must arrive."""
