from app.kernel import Advice, _


def advise(content, view, prompt):
    return Advice(prompt.legal[0].id, _("It is the first option."))
