"""What stands beside the road, and the sky."""
