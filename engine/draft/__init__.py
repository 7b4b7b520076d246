"""The Architect draft, and the pairings and standings of an event."""
