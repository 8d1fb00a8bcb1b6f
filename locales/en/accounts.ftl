### The title screen, signing up and in, and the settings.

title-promise = See every number before you act. Replay every fight, and check it.
title-begin = Begin your journey
title-continue = Continue as { $name }
title-practice = Practice duel
title-settings = Settings and credits
title-api = API for tool authors

sign-up = Sign up
sign-up-has-account = I have an account
sign-up-done = You are signed in. If you did not keep your recovery code, make a new one in the settings.
sign-in = Sign in
sign-in-no-account = I have no account yet
sign-in-forgotten = I have forgotten my password
sign-out = Sign out
account-name = Account name
account-name-hint = Only you see it. Your heroes get names of their own.
password = Password
password-hint = At least { $min } characters.
password-current = Current password
password-new = New password
password-change = Change password
password-changed = The password is changed, and your other devices are signed out.

recover = Recover account
recover-hint = You were given it when you signed up.
recover-submit = Set new password
recovery-code = Recovery code
recovery-code-why = If you forget your password, this code is the only way back in. It is shown just this once, so keep it somewhere safe.
recovery-code-save = Save as a file
recovery-code-kept = I have kept it
recovery-code-replace = Make a new code
recovery-code-hint = The old code stops working.

settings-language = Language
settings-senses = Sound and feel
sense-sound = Sound
sense-vibration = Vibration

credits = Credits
# A link to the site and one to the licence follow.
credits-icons = Icons and some portraits by Lorc, Delapouite and contributors, recoloured and in places overpainted:
# A link to the licence follows.
credits-fonts = Alegreya typefaces by Juan Pablo del Peral, Huerta Tipográfica:
credits-translations = The German, Croatian and Russian translations are model-written.

## Problems.

password-length = A password has { $min } to { $max } characters.
wrong-credentials = The name or the password is wrong.
wrong-recovery-code = The name or the recovery code is wrong.
wrong-password = That is not your password.
session-ended = You have been signed out. Sign in again.
