# Without this file cloudflared would read the user's, whose routes for other tunnels turn every request away.
no-autoupdate: true
