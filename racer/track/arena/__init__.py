"""The places where battles are fought: what their files say, their shape, and the ways through them."""
