"""A program that plays one table through the JSON API."""


class Client:
    def __init__(self, site, game="dig", players=2, **body):
        response = site.post("/api/v1/tables", json={"game": game, "players": players, **body})
        assert response.status_code == 201, response.text
        self.site, self.created = site, response.json()
        self.path = f"/api/v1/tables/{self.created['id']}"

    def bearer(self, role):
        link = self.created["seats"][role] if isinstance(role, int) else self.created[role]
        return {"Authorization": f"Bearer {link['token']}"}

    def get(self, role, path=""):
        return self.site.get(self.path + path, headers=self.bearer(role))

    def state(self, role):
        return self.get(role).json()

    def move(self, role, option, prompt=None, **body):
        move = {"prompt": prompt or self.state(role)["prompt"]["id"], "option": option, **body}
        return self.site.post(f"{self.path}/moves", json=move, headers=self.bearer(role))
