"""The application behind `kurzum serve`."""

from fastapi import FastAPI

from kurzum.web import api, page
from kurzum.web.frame import new_app


def serving_app(host: str = "127.0.0.1") -> FastAPI:
    app = new_app(host, page.ASSETS, openapi_url="/openapi.json")
    app.include_router(api.router)
    app.include_router(page.router)
    return app
