"""The JSON that the routes take and give, and its OpenAPI description."""
