"""Pages of widgets. A page shows things and reports choices; the screens decide what follows."""
