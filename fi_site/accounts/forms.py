from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm
from django.utils.translation import gettext, gettext_lazy

from fi_site.accounts.models import SiteSettings, User

EMAIL_HELP = gettext_lazy("Optional. Used only to reset your password.")


class SignUpForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        help_texts = {"username": gettext_lazy("Letters, digits and @ . + - _"), "email": EMAIL_HELP}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = ""  # A guest's is made up.
        self.fields["password1"].help_text = gettext("At least 8 characters, and not a common one.")
        self.fields["password2"].help_text = ""


class SignInForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": gettext_lazy("The username or password is wrong.")
    }

    def clean_username(self) -> str:
        """Phones capitalise the first letter."""
        typed: str = self.cleaned_data["username"]
        return User.objects.filter(username__iexact=typed).values_list("username", flat=True).first() or typed


class ProfileForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["nickname", "email"]
        labels = {"nickname": gettext_lazy("Nickname")}
        help_texts = {"nickname": gettext_lazy("What other players see."), "email": EMAIL_HELP}


class SiteSettingsForm(forms.ModelForm[SiteSettings]):
    class Meta:
        model = SiteSettings
        fields = ["sign_up_open"]


class ResetLinkForm(forms.Form):
    username = forms.CharField(label=gettext_lazy("Username"), max_length=150)

    def clean_username(self) -> User:
        user = User.objects.filter(username__iexact=self.cleaned_data["username"], is_guest=False).first()
        if user is None:
            raise forms.ValidationError(gettext("No account has that username."))
        return user
