"""Makes the OpenAPI description tell the truth about errors."""

from typing import Any

from fastapi import FastAPI

_REFUSAL = {
    "description": "A refusal, with one sentence that names the cause.",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


def describe_refusals(app: FastAPI) -> None:
    """The guards can refuse any request, and `errors` never sends FastAPI's list of faults."""
    describe = app.openapi

    def openapi() -> dict[str, Any]:
        description = describe()
        for operations in description["paths"].values():
            for operation in operations.values():
                operation["responses"].pop("422", None)
                operation["responses"] |= {"4XX": _REFUSAL, "503": _REFUSAL}
        for name in ("HTTPValidationError", "ValidationError"):
            description["components"]["schemas"].pop(name, None)
        return description

    app.openapi = openapi  # type: ignore[method-assign]  # FastAPI's documented way to extend it.
