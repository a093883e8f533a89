"""The patterns that cover roads and patches, drawn from formulas into textures that tile."""
