"""Scripts that make the browser's storage fail."""

from support.browser import PREFIX

BLOCK_STORAGE = """{
  const usual = Object.getOwnPropertyDescriptor(window, "localStorage");
  const get = () => { throw new DOMException("Blocked", "SecurityError"); };
  Object.defineProperty(window, "localStorage", { ...usual, get });
  window.unblock = () => void Object.defineProperty(window, "localStorage", usual);
}"""
FILL_STORAGE = f"""() => {{
  localStorage.removeItem({PREFIX} + "scene");
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {{
    try {{
      localStorage.setItem("another site's", filler + "x".repeat(size));
      filler += "x".repeat(size);
    }} catch {{}}
  }}
}}"""
