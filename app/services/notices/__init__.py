"""Turn notices for members who are away: where the server may send, who wants them, and the sending."""
