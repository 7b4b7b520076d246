"""Card files and API answers, turned into a `Delivery`. Nothing here touches the database."""
