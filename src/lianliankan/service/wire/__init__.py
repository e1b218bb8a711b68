"""The wire format, stated once. The checks on requests, the OpenAPI description and the page's types derive from it."""
