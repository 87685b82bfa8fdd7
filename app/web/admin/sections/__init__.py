"""The tabs of the admin page. A new module here is found by itself."""
