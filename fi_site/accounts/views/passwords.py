"""Resetting a password: by e-mail where the site can send it, else by a link from the owner."""

from django.conf import settings
from django.contrib.auth import views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.tokens import default_token_generator
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext_lazy

from fi_site.accounts.models import User
from fi_site.accounts.views.entry import attempt_limits


def reset_path(user: User) -> str:
    """Works once, for three days."""
    uid = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("accounts:reset", args=[uid, default_token_generator.make_token(user)])


def forgot(request: HttpRequest) -> HttpResponse:
    form = PasswordResetForm(request.POST or None) if settings.SENDS_EMAIL else None
    if form and form.is_valid():
        for limit in attempt_limits(request, "reset", form.cleaned_data["email"]):
            limit.spend()
        form.save(
            request=request,
            use_https=request.is_secure(),
            subject_template_name="accounts/reset_subject.txt",
            email_template_name="accounts/reset_email.txt",
        )
        return render(request, "accounts/forgot.html", {"sent": True})
    return render(request, "accounts/forgot.html", {"form": form})


class NewPasswordPage(SuccessMessageMixin):  # type: ignore[type-arg]
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("accounts:profile")
    success_message = gettext_lazy("Your password has been changed.")


class Reset(NewPasswordPage, views.PasswordResetConfirmView):  # type: ignore[misc]
    success_url = reverse_lazy("accounts:sign_in")


class Change(NewPasswordPage, views.PasswordChangeView):  # type: ignore[misc]
    pass
