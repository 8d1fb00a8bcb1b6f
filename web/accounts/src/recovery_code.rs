//! Showing a recovery code, the one time that it can be seen.

use kit::{browser, t};
use leptos::prelude::*;

#[component]
pub fn RecoveryCode(code: String) -> impl IntoView {
    let file = browser::text_file(&format!("{code}\n"));
    view! {
        <div class="recovery-code">
            <p>{t!("recovery-code-why")}</p>
            <output aria-label=t!("recovery-code")>{code}</output>
            <a class="button" href=file download="sandglass-recovery-code.txt">
                {t!("recovery-code-save")}
            </a>
        </div>
    }
}
