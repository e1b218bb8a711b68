"""Programs on the public surface of the release b2c959e, with the answers and the data folder that it gave them."""
