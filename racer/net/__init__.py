"""Play over a network. docs/network-design.md explains the design; start reading at host.py and guest.py.

Only sockets.py and addresses.py touch the system. All else takes bytes and the time, and gives bytes.
"""
