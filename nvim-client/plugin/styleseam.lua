vim.api.nvim_create_user_command("StyleseamCheck", function()
  local client = vim.lsp.get_clients({ bufnr = 0, name = "styleseam" })[1]
  if not client then
    vim.notify("styleseam is not attached to this buffer", vim.log.levels.WARN)
    return
  end
  client:exec_cmd({ title = "Check now", command = "styleseam.check", arguments = { vim.uri_from_bufnr(0) } })
end, { desc = "Check this buffer's style now, without saving it" })
