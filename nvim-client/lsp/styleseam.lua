-- styleseam for Neovim 0.11 and later. Turn it on with `vim.lsp.enable("styleseam")`.

--- Keeps `b:styleseam_status` for the status line, and says once why a buffer is skipped.
local function on_status(_, status)
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) and vim.uri_from_bufnr(buffer) == status.uri then
      local vars = vim.b[buffer]
      if status.state == "skipped" and vars.styleseam_state ~= "skipped" then
        -- A message that fits on the line needs no key press.
        vim.api.nvim_echo({ { ("styleseam skipped this: " .. status.text):sub(1, vim.v.echospace) } }, false, {})
      end
      vars.styleseam_state = status.state
      local text = status.text .. (status.edited and " before your edits" or "")
      vars.styleseam_status = status.state == "error" and "not checked" or text
      vim.cmd.redrawstatus()
    end
  end
end

--- Neovim gives every ERB template one file type, and only the Markdown ones are ours.
local function root_dir(buffer, attach)
  if vim.bo[buffer].filetype ~= "eruby" or vim.api.nvim_buf_get_name(buffer):lower():find("%.md%.erb$") then
    attach(vim.fs.root(buffer, { "styleseam.toml", ".git" }))
  end
end

return {
  cmd = { "styleseam", "server" },
  filetypes = {
    "asciidoc",
    "eruby",
    "markdown",
    "markdown.mdx",
    "mdx",
    "plaintex",
    "quarto",
    "rmd",
    "rst",
    "tex",
    "text",
    "typst",
  },
  root_dir = root_dir,
  capabilities = { experimental = { styleseamStatus = true } },
  handlers = { ["styleseam/status"] = on_status },
}
