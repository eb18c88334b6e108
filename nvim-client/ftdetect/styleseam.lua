-- Neovim starts a language server only for a buffer with one of its file types, and does not know these.
vim.api.nvim_create_autocmd({ "BufNewFile", "BufRead" }, { pattern = "*.mdx", command = "setfiletype mdx" })
vim.filetype.add({ pattern = { [".*%.rst%.inc"] = "rst" } })
