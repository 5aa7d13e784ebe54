"""All that passes between Python and the browser. tools/generate_protocol.py types it for JS."""
