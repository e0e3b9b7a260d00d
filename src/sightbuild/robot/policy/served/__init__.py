"""Policies over a WebSocket, in the protocol of StarVLA's policy server (`deployment/model_server`)."""
