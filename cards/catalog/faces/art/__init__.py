"""Pictures for cards that have none: small 3D models, lit and set in a painted sky."""
