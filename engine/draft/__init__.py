"""The Architect draft and the small tournament that follows it."""
