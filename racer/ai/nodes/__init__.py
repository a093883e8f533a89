"""The leaves that personalities build their trees from. Each does one small thing."""
