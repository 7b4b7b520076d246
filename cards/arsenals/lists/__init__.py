"""Lists as people write them: `reading` takes them in, and `writing` exports them."""
